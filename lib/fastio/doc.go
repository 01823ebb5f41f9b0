// Package fastio holds the snippets for input and output: a [Reader] that checks
// what it reads, and a [Writer]. Each works through one small buffer, so they
// suit files, pipes and interactive problems alike.
package fastio
