// Package count holds snippets that count positions: modular arithmetic,
// binomials, lists with a given xor, digit DP and linear recurrences. Beside them are a
// sieve, blocks of equal quotient and Fenwick trees.
//
// The caller picks the [Modulus], which is always the last argument. Results
// under it are from 0 to the modulus less one. An argument outside a snippet's
// constraints causes a panic that names the snippet.
package count
