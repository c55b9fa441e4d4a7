-- Changes to the other game. A page has no launcher for each, so each title offers the other in place of Quit.
local home = require("lib.home")

---@param name "picket"|"causeway"
return function(name)
  home.set(require(name .. ".game").INFO)
  home.go()
end
