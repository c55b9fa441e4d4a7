---@meta native.input
-- engine/lua/bind_input.c

local input = {}

---One press of a key or button: for each action, whether it means that. `by_axis` is true of a stick or trigger,
---and `with_shift_key` and `with_control_key` if one is down and is not held for an action. Cmd counts as Ctrl.
---`label` is what is printed on the key, or with Ctrl the Latin letter that it stands for.
---@alias Press table<string, boolean>|{ label: string? }

---@return Press[] presses of this frame, in order
function input.presses() end

---@param action string
---@return boolean
function input.held(action) end

---@param action string
---@return number amount from 0 to 1; a key gives all
function input.pressure(action) end

---With text, puts it on the desktop's clipboard and says whether that worked. With none, gives what is there.
---@param text string
---@return boolean
---@overload fun(): string
function input.clipboard(text) end

---@alias EditingKey
---| "enter"|"tab"|"backspace"|"delete"|"left"|"right"|"home"|"end"|"up"|"down"|"page_up"|"page_down"
---| "delete_word"|"delete_line"

---@return { text?: string, key?: EditingKey }[] strokes of this frame, in order: a character or a key
function input.typed() end

---While it is on, only Esc and the function keys ask for actions.
---@param on? boolean
function input.set_typing(on) end

---@return number x, number y, boolean moved in this frame
function input.pointer() end

---Whether, in this frame, the window lost the focus or a controller was unplugged.
---@return "focus"|"controller"|nil
function input.interrupted() end

---Puts the name of its key in place of each {key:ACTION}.
---@param text string
---@return string
function input.expand_keys(text) end

---@param captured? boolean
function input.capture_mouse(captured) end

return input
