-- A briefing's speech is voiced as it is typed, through the real window's sound device.
local Desktop = require("support.desktop")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local BYTES_PER_SECOND = 4 * 44100

test("a briefing's speaker is heard for a moment, and then the rest is typed in silence", function()
  local speech = ("Go on now. "):rep(22) .. "Over"
  local mod = game.campaign({ { "win()", ('briefing = { { "Control", %q } },'):format(speech) } })
  local folder, raw = mod:sub(#shell.scratch + 2), shell.path("card.raw")
  for _, tune in ipairs({ "title", "wardroom", "briefing" }) do
    shell.write(folder .. "/assets/music/" .. tune .. ".tune",
      "tempo 120\ntrack t flute gain -60\nsection a\nt A4:16\nloop a\n")
  end
  shell.write(folder .. "/assets/sounds/effects/menu_select.json",
    '{"notes": [{"patch": "blip", "pitch": "A4", "gain": -60, "hold": 0.01}]}')
  local desktop <close> = Desktop.open({ "--mod", mod }, { "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" .. raw })
  desktop:await_screen("title")
  desktop:page_to("briefing")
  desktop:await_text("Over")
  local heard, loud = shell.read(raw), {}
  for at = 0, #heard - BYTES_PER_SECOND // 10, BYTES_PER_SECOND // 10 do
    loud[#loud + 1] = game.levels(heard:sub(at + 1, at + BYTES_PER_SECOND // 10)) > -40 and "x" or "."
  end
  local voiced, after = table.concat(loud):match("(x.*x)(%.*)$")
  test.between(#assert(voiced, "nothing was heard"), 5, 25)
  test.between(#after, 3, math.huge)
end)
