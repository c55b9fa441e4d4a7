-- The shape of every debrief in the campaign: how the flight went, who died, and after a win the last word.

---Lines that depend on the flight need a function, because flags and ships change after the file has been read.
---@alias DebriefPassage Line[]|fun(report: Report): Line[]

---@class DebriefParts
---@field won DebriefPassage
---@field lost table<string, DebriefPassage> by the report's `cause`; `other` is for every cause that is not listed
---@field mourning table<string, Line>|fun(name: string, report: Report): Line[] for each wingman who died
---@field closing? DebriefPassage

---@param parts DebriefParts
---@return fun(report: Report): Line[] debrief
return function(parts)
  return function(report)
    local lines, won, mourning = {}, report.outcome == "won", parts.mourning
    ---@param passage DebriefPassage
    local function add(passage)
      if type(passage) == "function" then
        passage = passage(report)
      end
      table.move(passage, 1, #passage, #lines + 1, lines)
    end

    add(won and parts.won or parts.lost[report.cause] or parts.lost.other)
    for _, name in ipairs(report.dead) do
      add(type(mourning) == "function" and mourning(name, report) or { mourning[name] })
    end
    add(won and parts.closing or {})
    return lines
  end
end
