-- The shape of every debrief in the campaign: first who died, and then how the flight went.

---A part that depends on the flight needs a function, because flags and ships change after the file has been read.
---@class DebriefParts
---@field won Line[]|fun(report: Report): Line[]
---@field lost table<string, string|fun(): string> Control's words, by the report's `cause`, or else `other`
---@field mourning table<string, Line>|fun(report: Report): table<string, Line> by the dead wingman's name

-- For a death that the mission has no line for, or nobody left to say it. A pilot dies once, so none is heard twice.
local MOURNING = {
  Vane = { "Bril", "Who knows the names now? On the wrecks. Did Vane write them down?",
    "Ash", "Vane got through the whole war. The whole war. Don't anybody talk to me.",
    "Control", "I knew Vane for fourteen years. I am sorry. I have nothing prepared." },
  Ash = { "Vane", "Ash was frightened the whole time. Every time. She went anyway.",
    "Koto", "Ash was halfway through a joke. I keep trying to work out the end.",
    "Control", "Ash's channel is still open. I have not liked to close it." },
  Koto = { "Ash", "Koto had my heater in bits on her bunk. It's still there, all laid out in order.",
    "Bril", "The fitters keep coming to ask for Koto. Who do I send them to?",
    "Control", "Koto had a list of things to mend aboard. Nobody else can read it." },
  Bril = { "Vane", "Bril's chair stays where it is. Nobody is to tidy it.",
    "Koto", "Bril would ask now whether it was worth it. Someone else will have to.",
    "Control", "Bril left a question in my tray this morning. I hadn't got to it." },
}

---@param part any
---@param report Report
---@return any
local function resolve(part, report)
  return type(part) == "function" and part(report) or part
end

---@param parts DebriefParts
---@return fun(report: Report): Line[] debrief
return function(parts)
  return function(report)
    local lines = {}
    for i, name in ipairs(report.dead) do
      local shared = MOURNING[name] or { "Control", name .. " did not come back." }
      lines[i] = { table.unpack(resolve(parts.mourning, report)[name] or {}) }
      table.move(shared, 1, #shared, #lines[i] + 1, lines[i])
    end
    local rest = report.outcome == "won" and resolve(parts.won, report)
      or { { "Control", resolve(parts.lost[report.cause] or parts.lost.other, report) } }
    return table.move(rest, 1, #rest, #lines + 1, lines)
  end
end
