package fastio

// OnFailure replaces the message on stderr and the exit. Fail must not return.
func (r *Reader) OnFailure(fail func(message string)) { r.fail = fail }
