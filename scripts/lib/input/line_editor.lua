-- One line of text being typed, and the lines that were entered before it.

local MAX_REMEMBERED = 200

---@class LineEditor
---@field before string the text to the left of the cursor
---@field after string
---@field private history string[] oldest first
---@field private recalled integer the place in it that is showing; one past the end for a new line
---@field private draft string that new line, while an old one shows
local LineEditor = {}
LineEditor.__index = LineEditor

---@return LineEditor
function LineEditor.new()
  return setmetatable({ before = "", after = "", history = {}, recalled = 1, draft = "" }, LineEditor)
end

---@return string
function LineEditor:text()
  return self.before .. self.after
end

---@param text string
function LineEditor:insert(text)
  self.before = self.before .. text
end

---Empties the line into the history.
---@return string line
function LineEditor:take()
  local line, history = self:text(), self.history
  history[#history + 1] = line:find("%S") and line ~= history[#history] and line or nil
  if #history > MAX_REMEMBERED then
    table.remove(history, 1)
  end
  self.before, self.after, self.recalled = "", "", #history + 1
  return line
end

---@private
---@param step 1|-1
function LineEditor:recall(step)
  local place = self.recalled + step
  if place >= 1 and place <= #self.history + 1 then
    self.draft = self.recalled > #self.history and self:text() or self.draft
    self.before, self.after, self.recalled = self.history[place] or self.draft, "", place
  end
end

---@param key EditingKey one that it has no use for is ignored
function LineEditor:press(key)
  local last = self.before:match(utf8.charpattern .. "$") or ""
  local first = self.after:match("^" .. utf8.charpattern) or ""
  if key == "backspace" or key == "left" then
    self.before, self.after = self.before:sub(1, -#last - 1), (key == "left" and last or "") .. self.after
  elseif key == "delete" or key == "right" then
    self.before, self.after = self.before .. (key == "right" and first or ""), self.after:sub(#first + 1)
  elseif key == "delete_word" then
    self.before = self.before:gsub("[%w_\128-\255]*[^%w_\128-\255]*$", "", 1)
  elseif key == "delete_line" then
    self.before = ""
  elseif key == "home" then
    self.before, self.after = "", self:text()
  elseif key == "end" then
    self.before, self.after = self:text(), ""
  elseif key == "up" or key == "down" then
    self:recall(key == "up" and -1 or 1)
  end
end

return LineEditor
