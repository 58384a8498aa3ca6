package uitest

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Object stands for one of JavaScript. A method is an entry that holds its result.
type Object map[string]any

// Event returns an event with some properties.
func Event(properties Object) app.Event { return app.Event{Value: value{app.Null(), properties}} }

// Change returns the event of a control of some type that has a new value.
func Change(kind, name, text string) app.Event {
	return Event(Object{"target": Object{"type": kind, "name": name, "value": text}})
}

// value reads like an app.Value. What is missing reads as zero.
type value struct {
	app.Value
	content any
}

func as[T any](v value) T {
	content, _ := v.content.(T)
	return content
}

func (v value) Get(name string) app.Value            { return value{v.Value, as[Object](v)[name]} }
func (v value) Call(name string, _ ...any) app.Value { return v.Get(name) }
func (v value) Truthy() bool                         { return v.content != nil }
func (v value) Bool() bool                           { return as[bool](v) }
func (v value) String() string                       { return as[string](v) }
func (v value) Int() int                             { return as[int](v) }
func (v value) Float() float64                       { return float64(v.Int()) }
