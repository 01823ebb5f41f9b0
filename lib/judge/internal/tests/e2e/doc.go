// Package e2e holds the tests that use the judge as a user does: the installed command and judge.sh, on real programs.
package e2e
