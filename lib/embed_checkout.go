//go:build checkout

package lib

import "embed"

// Sources is empty in the judge that judge.sh builds, which reads the snippets from disk. So that
// build cannot fail on a user's snippets that go:embed refuses, such as a link or a file named aux.go.
var Sources embed.FS
