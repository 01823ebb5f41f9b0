// Package audit has only tests: those that hold every snippet, and every problem
// in problems/README.md, to the project's rules. Whatever is added later is covered.
package audit
