package manifest

// libraryCheckerMemory is what Library Checker allows for every problem.
const libraryCheckerMemory = 1 << 30

// libraryChecker reads Library Checker's info.toml.
func (r *reader) libraryChecker(f file) error {
	r.times = append(r.times, f.limits("timelimit", "s")...)
	r.memories = append(r.memories, f.limits("memorylimit", "MiB")...)
	r.usual.Memory = libraryCheckerMemory
	return nil
}
