---@meta native.mods
-- engine/lua/bind_mods.c. Mods count from 1, in the order of the command line.

local mods = {}

---@return integer
function mods.count() end

---@param number integer
---@return string name of its folder or zip
---@return string path
---@return string[] missions their ids, sorted
---@return boolean has_campaign
---@return boolean is_zip
function mods.describe(number) end

---Reads a file from this mod and no other. One that is not text raises an error.
---@param number integer
---@param path string such as "mod.json"
---@return string? text, string name neither, if it has no such file
function mods.read(number, path) end

---@param path string such as "hulls/raider.json"
---@return integer? number of the mod whose file wins; nil if the game's does, or there is none
function mods.provider(path) end

---Whether the game has a file of its own there, which a mod's would replace.
---@param path string
---@return boolean
function mods.game_has(path) end

---Of the text of the file that wins. A byte order mark and Windows line ends make no difference.
---@param path string
---@return string
function mods.checksum(path) end

---Opens each folder and zip again. One that has gone raises an error.
function mods.reopen() end

---Says whose files win from now on, as in engine/base/files.h, and reads the fonts, plates and portraits again. A
---mistake in one raises its error, and the old ones stay.
---@param front integer|"last"|"own campaign"
function mods.set_priority(front) end

return mods
