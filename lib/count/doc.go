// Package count holds snippets that count positions: modular arithmetic,
// binomials, lists with a given xor, and linear recurrences.
//
// The caller picks the [Modulus], which is always the last argument. Results
// are from 0 to the modulus less one. An argument outside a snippet's
// constraints causes a panic that names the snippet.
package count
