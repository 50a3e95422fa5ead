//go:build js && wasm

// Package bridge hands a Go handler to JavaScript. It moves values and decides nothing.
package bridge

import (
	"cmp"
	"errors"
	"io"
	"runtime"

	"github.com/hack-pad/safejs"
	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/rpc"
)

var uint8Array = safejs.MustGetGlobal("Uint8Array")

// Serve sets the global robotslabCall(method, json, ...inputs), and never returns. An input is
// {size, read(offset, length): Uint8Array}. The function returns [json, output] as Uint8Arrays,
// or {code, message} for an error.
func Serve(handle rpc.Handler) {
	fn, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		reply, err := answer(handle, args)
		if err != nil {
			return map[string]any{"code": string(coded.Of(err, coded.BadInput)), "message": err.Error()}
		}
		return reply
	})
	if err == nil {
		err = safejs.Global().Set("robotslabCall", fn.Value())
	}
	if err != nil {
		panic(err)
	}
	select {}
}

func answer(handle rpc.Handler, args []safejs.Value) ([]any, error) {
	if len(args) < 2 || args[0].Type() != safejs.TypeString || args[1].Type() != safejs.TypeString {
		return nil, errors.New("a call needs a method and its parameters")
	}
	method, methodErr := args[0].String()
	params, paramsErr := args[1].String()
	call := &rpc.Call{Method: method, JSON: []byte(params)}
	if err := cmp.Or(methodErr, paramsErr); err != nil {
		return nil, err
	}
	for _, source := range args[2:] {
		sizeValue, err := source.Get("size")
		if err != nil {
			return nil, err
		}
		size, err := sizeValue.Int()
		if err != nil {
			return nil, err
		}
		call.Inputs = append(call.Inputs, input{source, int64(size)})
	}
	reply, err := rpc.Answer(handle, call)
	if err != nil {
		return nil, err
	}
	json, jsonErr := toJS(reply)
	output, outputErr := toJS(call.Output...)
	return []any{json, output}, cmp.Or(jsonErr, outputErr)
}

// toJS joins pieces into one Uint8Array.
func toJS(pieces ...[]byte) (any, error) {
	size := 0
	for _, piece := range pieces {
		size += len(piece)
	}
	array, err := uint8Array.New(size)
	rest := array
	for i := 0; i < len(pieces) && err == nil; i++ {
		if _, err = safejs.CopyBytesToJS(rest, pieces[i]); err == nil && i+1 < len(pieces) {
			rest, err = rest.Call("subarray", len(pieces[i]))
		}
	}
	return safejs.Unsafe(array), err
}

type input struct {
	source safejs.Value
	size   int64
}

func (in input) Size() int64 { return in.size }

func (in input) ReadAt(p []byte, offset int64) (int, error) {
	// WebAssembly has one thread and no preemption. A collection that has begun would not end during a reading that
	// allocates little, and until it ends every write of a pointer is slow.
	runtime.Gosched()
	slice, err := in.source.Call("read", offset, len(p))
	if err != nil {
		return 0, err
	}
	n, err := safejs.CopyBytesToGo(p, slice)
	if err == nil && n < len(p) {
		err = io.EOF
	}
	return n, err
}
