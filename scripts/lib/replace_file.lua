-- The rule for saving: replace only what has been read whole or written, so that a file that is damaged, or newer,
-- or changed by something else, is never overwritten.
local storage = require("native.storage")

---@param path string
---@param known? string the file's text, as last read whole or written
---@param text string
---@return true? written, string? problem, boolean? is_in_the_way the problem is that the file is not as it was known
return function(path, known, text)
  return storage.with_lock(path, function()
    local found, unreadable = storage.read(path)
    if unreadable then
      return nil, unreadable
    elseif found and found ~= known then
      return nil, path .. (known and ": something else has changed it" or ": it was not read whole")
        .. ". Move it away, and a new one can be written.", true
    end
    return storage.write(path, text)
  end)
end
