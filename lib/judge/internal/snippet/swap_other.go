//go:build !linux

package snippet

func swapFiles(temp, path string) error { return swapByCopy(temp, path) }
func awaitWriters(string)               {}
