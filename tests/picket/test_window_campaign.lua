-- Plays the whole campaign in the real window, with the autopilot flying.
local decode = require("decode")
local Desktop = require("support.desktop")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local ARGUMENTS = { "--pilot", "ace", "--speed", 1000, "--seed", 1 }
local MAX_FLIGHTS = 24

local function saved()
  return decode.json(shell.read(shell.path("picket/campaign-1.json")))
end

test("from a new campaign to the credits, with a quit and a resume on the way", function()
  local desktop <close> = Desktop.open(ARGUMENTS)
  local flights, acts = 0, {}

  -- A lost flight leads back to its briefing, and a won flight to the next mission.
  local function fly_until(wins)
    while #saved().won < wins do
      flights = flights + 1
      test.between(flights, 1, MAX_FLIGHTS)
      desktop:page_to("briefing")
      desktop:page_to("debrief")
      desktop:await("the end of the debrief", function()
        desktop:press("Return")
        return desktop:screen() ~= "debrief"
      end)
      while desktop:screen() == "funeral" or desktop:screen() == "ceremony" do
        desktop:press("x")
      end
      acts[#acts + 1] = desktop:screen():match("^act .*")
    end
  end

  desktop:await_screen("title")
  desktop:page_to("act 1")
  fly_until(5)
  desktop:page_to("wardroom")
  desktop:go("title", "Escape", "Return")
  desktop:xdotool("key", "Escape", "Return")
  test.equal(desktop:exit_status(), 0)

  desktop:launch(ARGUMENTS)
  desktop:await_screen("title")
  desktop:go("campaigns", "Return")
  desktop:await_text("Act II, mission 6")
  fly_until(12)
  test.equal(acts, { "act 2", "act 3", "act 4" })
  desktop:await_screen("ending")
  desktop:page_to("credits")
  desktop:go("wardroom", "Escape")
  desktop:await_text("Ending")

  local campaign, entries = saved(), 0
  test.equal(campaign.won, game.CAMPAIGN_MISSIONS)
  test.equal(campaign.sorties, flights)
  for entry in pairs(campaign.dossier) do
    entries = entries + 1
    shell.read("assets/dossier/" .. entry .. ".json")
  end
  test.between(entries, 24, math.huge)
  test.equal(desktop.terminal(), "")
end)

test("left alone, the title shows a flight, and any key ends it", function()
  local desktop <close> = Desktop.open({})
  desktop:await_screen("title")
  desktop:await_text("DEMONSTRATION")
  desktop:await_text("Something is jumping in")
  desktop:go("title", "x")
end)
