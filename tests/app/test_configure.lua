-- CMake's checks of the libraries.
local shell = require("support.shell")
local test = require("support.test")

-- Configures with this as the only Lua that pkg-config knows of.
local function configure(version)
  shell.write("pkgconfig/lua.pc", ("Name: Lua\nDescription: Lua\nVersion: %s\n"):format(version))
  return shell.run({ "env", "PKG_CONFIG_PATH=", "PKG_CONFIG_LIBDIR=" .. shell.path("pkgconfig"), "cmake", "-S", ".",
    "-B", shell.path("build") })
end

test("only Lua 5.4 is accepted, and the same build folder works once it is installed", function()
  for _, name in ipairs({ "sdl2", "libcjson", "physfs", "libpng", "libutf8proc", "zlib" }) do
    shell.write("pkgconfig/" .. name .. ".pc", "Name: A\nDescription: A\nVersion: 3\n")
  end
  for _, version in ipairs({ "5.5.0", "5.3.6" }) do
    local result = configure(version)
    test.equal(result.status, 1)
    test.contains(result.err, "needs Lua 5.4, but pkg-config found Lua " .. version)
  end
  test.equal(configure("5.4.8").status, 0)
end)
