---@meta native.check_files
-- engine/authoring/bind_check_files.c. A system path is one that a person typed; any other is the game's, as in
-- "hulls/raider.json". A call that fails raises an error that names the file.

local files = {}

---@param system_path string
---@return string? resolved for a file or a folder
---@return "missing"|"file"|"folder"|"special" kind
function files.find(system_path) end

---@param system_path string a folder
---@return string[] names sorted, less the hidden ones
function files.names_in(system_path) end

---@param path string
---@return string
function files.text(path) end

---@param path string
---@return string name where it really is, as errors give it
function files.name(path) end

---Nothing is added for a mod that is there already, or for the game's own folder.
---@param system_path string
function files.add_mod(system_path) end

---Lets the game read the files of a folder that is in no mod, until `keep_mods`.
---@param system_path string
---@return string path of that folder
function files.invite(system_path) end

---Takes off all but the first few.
---@param count integer
function files.keep_mods(count) end

---@param number integer a mod's
---@return string[] files, string[] links as paths from its top
---@return string inner the folders around its top, such as "/Long Night"
---@return boolean has_guessed_names it is a zip with names in a code page
function files.inventory(number) end

---@param path string
---@return string? problem why a mod's file should not have this name, with the remedy
function files.name_problem(path) end

---Writes a line to standard output.
---@param line string
---@param is_finding? boolean to standard error instead
function files.say(line, is_finding) end

return files
