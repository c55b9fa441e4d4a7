---@meta native.host
-- engine/lua/bind_host.c

local host = {}

---@param title string
function host.set_title(title) end

---@param name string
function host.play_effect(name) end

---Keeps an effect sounding, and glides it to this manner, until `hush`.
---@param slot integer from 1 to 6
---@param name? string nil lets go
---@param gain? number
---@param bend? number semitones
---@param brightness? number
function host.hold_effect(slot, name, gain, bend, brightness) end

---@param name? string nil fades to silence
function host.play_music(name) end

---Reads every patch, effect and tune again. A mistake in one raises its error, and the old sounds stay.
function host.reload_sounds() end

---Stops the ship's own continuous sounds.
function host.hush() end

---@param music number 0 to 1
---@param effects number
function host.set_volumes(music, effects) end

---Whether the window fills the screen; given `on`, switches it first.
---@param on? boolean
---@return boolean
function host.full_screen(on) end

---Prints to standard error.
---@param message string
function host.complain(message) end

---@param failed boolean whether the game would exit with status 1
function host.set_failed(failed) end

---Whether the window has been asked to close, which it does after this frame; given `on`, switches that first.
---@param on? boolean
---@return boolean
function host.closing(on) end

---Exits without saving or asking. The screens call lib/quit.lua instead.
function host.quit() end

return host
