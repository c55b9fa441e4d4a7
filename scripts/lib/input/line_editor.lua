-- A single-line text editor with a history.

local MAX_HISTORY = 200

---@class LineEditor
---@field before string the text to the left of the cursor
---@field after string
---@field private history string[] oldest first
---@field private history_index integer the index of the history line that is shown; one past the end for a new line
---@field private draft string the new line, kept while a history line is shown
local LineEditor = {}
LineEditor.__index = LineEditor

---@return LineEditor
function LineEditor.new()
  return setmetatable({ before = "", after = "", history = {}, history_index = 1, draft = "" }, LineEditor)
end

---@return string
function LineEditor:text()
  return self.before .. self.after
end

---@param text string
function LineEditor:insert(text)
  self.before = self.before .. text
end

---Clears the line, adds it to the history and returns it.
---@return string line
function LineEditor:take()
  local line, history = self:text(), self.history
  history[#history + 1] = line:find("%S") and line ~= history[#history] and line or nil
  if #history > MAX_HISTORY then
    table.remove(history, 1)
  end
  self.before, self.after, self.history_index = "", "", #history + 1
  return line
end

---@private
---@param step 1|-1
function LineEditor:recall(step)
  local index = self.history_index + step
  if index >= 1 and index <= #self.history + 1 then
    self.draft = self.history_index > #self.history and self:text() or self.draft
    self.before, self.after, self.history_index = self.history[index] or self.draft, "", index
  end
end

---@param key EditingKey keys that do not edit the line are ignored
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
