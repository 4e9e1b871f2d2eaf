package resources

import "cllint/model"

// lookupTriggers select the code that asks a loader or a Class for a resource.
var lookupTriggers = []model.Trigger{{Word: "getResource"}, {Word: "findResource"}, {Word: "getSystemResource"}}
