package resources

import "cllint/model"

// urlTriggers select the code that asks a loader or a Class for the URL of a resource, and streamTriggers for its content.
var (
	urlTriggers = append(model.CallsOf("getResource", "getResources", "findResource", "findResources", "getSystemResource", "getSystemResources"),
		model.Trigger{Word: model.Called("resources"), With: []string{"ClassLoader"}})
	streamTriggers = model.CallsOf("getResourceAsStream", "getSystemResourceAsStream")
)

func mayLookUp(call *model.Sketch) bool {
	return call.Arity == 1 && call.MayCall(model.JavaClass, model.ClassLoader)
}
