-- What earlier missions hand to a flight. It crosses between Lua states, and into saves, as JSON.
local situation = {}

---A number goes as text, since JSON would not always give the same one back.
---@alias PackedFlag boolean|string|{ number: string }

---@class Situation
---@field pilots? table<string, { skill?: integer, dead?: boolean, said?: string[] }> what differs from the first day
---@field flags? table<string, PackedFlag>
---@field wing? string[] who flies, in place of those whom the mission wants

---@param value boolean|number|string|nil
---@return string text that gives exactly that value back
function situation.flag_to_text(value)
  local text = tostring(value)
  return type(value) == "number" and tonumber(text) ~= value and ("%.17g"):format(value) or text
end

---@param text string as from flag_to_text
---@param kind type
---@return PackedFlag?
function situation.pack_flag(text, kind)
  if kind == "boolean" then
    return text == "true"
  end
  return kind == "number" and { number = text } or kind == "string" and text or nil
end

---@param packed PackedFlag
---@return boolean|number|string|nil
function situation.unpack_flag(packed)
  if type(packed) == "table" then
    return tonumber(packed.number)
  end
  return packed
end

return situation
