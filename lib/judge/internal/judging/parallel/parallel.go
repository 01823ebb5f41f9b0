// Package parallel runs numbered jobs side by side, and hands over their results in order.
package parallel

import (
	"context"
	"iter"
	"sync"
)

// lookahead is how many results per worker may wait for an earlier, slower one.
const lookahead = 16

// Ordered yields work(ctx, i) for i from 0 to n-1, with up to workers calls running at once.
// It ends early if ctx does. When the loop is left, the calls under way are cancelled and waited for.
func Ordered[T any](ctx context.Context, workers, n int, work func(ctx context.Context, i int) T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()

		slots := make(chan struct{}, workers)
		pending := make(chan chan T, workers*lookahead)
		running.Add(1)
		go func() {
			defer running.Done()
			defer close(pending)
			for i := 0; i < n && ctx.Err() == nil; i++ {
				result := make(chan T, 1)
				select {
				case pending <- result:
				case <-ctx.Done():
					return
				}
				slots <- struct{}{}
				running.Add(1)
				go func() {
					defer running.Done()
					result <- work(ctx, i)
					<-slots
				}()
			}
		}()
		i := 0
		for result := range pending {
			if value := <-result; ctx.Err() != nil || !yield(i, value) {
				return
			}
			i++
		}
	}
}
