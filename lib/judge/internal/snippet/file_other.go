//go:build !unix

package snippet

import (
	"io/fs"
	"os"
)

func lockDir(string) (unlock func())        { return func() {} }
func keepOwner(*os.File, fs.FileInfo) error { return nil }
func hardLinks(fs.FileInfo) int             { return 1 }
