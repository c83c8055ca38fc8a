//go:build js && wasm

// Command wasm is the lab in a browser's worker. Its messages, both ways, are JSON.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"
	"time"

	"fray/internal/site/browserlab"
)

// A message asks for menus, runs a request, or cancels the one that is running.
type message struct {
	ID      int                `json:"id"`
	Op      string             `json:"op"`
	Request browserlab.Request `json:"request"`
}

// breath is how often a job lets the worker read its messages. There is one thread, so nothing else can.
const breath = 50 * time.Millisecond

func post(reply browserlab.Reply) {
	text, _ := json.Marshal(reply) // it holds only text and finite numbers
	js.Global().Call("postMessage", string(text))
}

func main() {
	cancel := func() {}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var m message
		switch err := json.Unmarshal([]byte(args[0].Get("data").String()), &m); {
		case err != nil:
			post(browserlab.Reply{ID: m.ID, Done: true, Error: "the set-up can't be read: " + err.Error()})
		case m.Op == "cancel":
			cancel()
		default:
			var ctx context.Context
			ctx, cancel = context.WithCancel(context.Background())
			go answer(ctx, m)
		}
		return nil
	}))
	post(browserlab.Reply{})
	select {}
}

func answer(ctx context.Context, m message) {
	var last browserlab.Reply
	var err error
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("fray has a fault here: %v", fault)
		}
		if last.ID, last.Done = m.ID, true; err != nil {
			last.Error = err.Error()
		}
		post(last)
	}()
	if m.Op == "menus" {
		last, err = m.Request.Menus()
		return
	}
	var breathed time.Time
	last, err = m.Request.Run(ctx, func(reply browserlab.Reply) {
		if reply.ID = m.ID; reply.Plan != nil || reply.Findings != nil || time.Since(breathed) > breath {
			post(reply)
			time.Sleep(time.Millisecond)
			breathed = time.Now()
		}
	})
}
