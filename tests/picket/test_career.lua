-- The player's career: the callsign, grades, ranks, medals and kill board, and how a debrief treats a death.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")
local workbench = require("support.workbench")

local SAVE = "mod-campaign-campaign-1"
local RELEASED = shell.read("tests/fixtures/saved/1/campaign-1.json")
local PAIR = 'wing = { "Vane", "Ash" },'
local EXTRA = 'objective.survive("Spare", %s, { optional = true }) wait(0.2)'
local DRONES = [[for _ = 1, %d do
  local drone = spawn("recovery_drone", { at = vec(0, 0, 150), health = 0.05 })
  drone:order("hold")
  await(objective.destroy("Shoot", drone))
end ]]

local stored = player_files.stored

local shows = App.shows

local function open_with(name, files, mod)
  local options = { home = shell.path(name), mods = { mod } }
  for file, text in pairs(files) do
    player_files.write(options, file, text)
  end
  return App.open(options)
end

local function career_line(missions, ...)
  return game.run("sim", "campaign", "--mod", game.campaign(missions), "--pilot", "idle", ...).out:match("Rank: .*")
end

test("one press begins a campaign, and going back saves nothing", function()
  local app <close> = App.open()
  app:page_to("callsign")
  shows("callsign", "Begin")
  app.keyboard:tap("Left", "Escape")
  test.equal({ app.screen(), player_files.snapshot(app) }, { "campaigns", {} })
  app.keyboard:tap("Return", "Return")
  test.equal({ app.screen(), stored(app, "campaign-1").career.callsign }, { "act 1", "Kite" })
end)

test("a typed callsign stays text, and the difficulty is the option", function()
  local app <close> = App.open({ mods = { game.campaign({ { "wait(0.1)", PAIR } }) } })
  app:page_to("callsign")
  workbench.type(" {key:é}%sx")
  app.keyboard:tap("Backspace", "Right", "Return")
  test.equal({ stored(app, SAVE).career.callsign, stored(app, "options").difficulty }, { "{key:é}%s", "hard" })
  shows("wardroom", "Ensign {key:é}%s")
  app:page_to("Mission 1")
  app.run_to("debrief")
  app:page_to_text("Accuracy")
  shows("debrief", "Ensign {key:é}%s")
  app:page_to("credits")
  app.keyboard:tap("Down", "Down", "Down", "Down", "Down", "Down", "Down")
  shows("credits", "Captain {key:é}%s")
end)

test("a callsign cannot have a letter that the font lacks, or be a wingman's name", function()
  local app <close> = App.open()
  app:page_to("callsign")
  workbench.type("vane本")
  shows("callsign", "The font lacks")
  app.keyboard:tap("Return")
  shows("callsign", "A wingman has")
  workbench.type("s")
  app.keyboard:tap("Return")
  test.equal(stored(app, "campaign-1").career.callsign, "vanes")
end)

test("a callsign ends where it would not fit", function()
  for typed, kept in pairs({ [("i"):rep(40)] = ("i"):rep(12), [("ガ"):rep(12)] = ("ガ"):rep(7), ["a\n  b "] = "a b" }) do
    local app <close> = App.open()
    app:page_to("callsign")
    workbench.type(typed)
    app:page_to("wardroom")
    test.equal(stored(app, "campaign-1").career.callsign, kept)
    app:click("Leave")
    app:page_to("campaigns")
    shows("campaigns", "Ensign " .. kept)
  end
end)

test("a gamepad spells a callsign, and a mouse changes it at the kill board", function()
  local app <close> = App.open()
  local pad = App.gamepad()
  pad:tap("A", "A", "left", "up", "up", "up", "A", "up", "A")
  app:click("Begin")
  test.equal({ stored(app, "campaign-1").career.callsign, stored(app, "options").difficulty }, { "Ès", "easy" })
  app:page_to("wardroom")
  app:click("Ensign")
  shows("kill board", "Ensign Ès")
  app.mouse.x, app.mouse.y = 160, 193
  app.mouse:tap(1)
  app:click("Suggest")
  app:click("Z")
  app:click("ö")
  app:click("Done")
  shows("kill board", "Ensign Zö")
  test.equal(stored(app, "campaign-1").career.callsign, "Zö")
end)

test("the report counts shots, hits and damage", function()
  local fire = game.pilot("fire = t < 1")
  local function shoot_at(hull, side)
    return game.fly(('spawn(%q, { side = %q, at = vec(0, 0, 400) }):invulnerable(true) wait(3)'):format(hull, side),
      nil, "--pilot", fire).shots
  end
  local small, large, friend = shoot_at("lifeboat", "neutral"), shoot_at("hulk", "neutral"), shoot_at("hulk", "friend")
  test.between(small.fired, 3, 20)
  test.equal({ small.hit, small.hit_large, large.hit, large.hit_large, friend.hit },
    { small.fired, 0, large.fired, large.fired, 0 })

  local shot = game.fly([[spawn("sentry", { at = vec(0, 0, 500), skill = 100 })
    wait_until(function() return player:health() < 0.9 end) print(player:health()) player:repair() wait(0)]])
  local lost = 1 - tonumber(game.printed(shot)[1])
  test.between(shot.damage, lost, lost + 0.002)
  local rammed = game.fly([[wait(2) spawn("lifeboat", { at = player:position() + vec(0, 0, 300) }) wait(3)]], nil,
    "--pilot", game.pilot("fire = t < 1, throttle = 1"))
  assert(rammed.hits.scored > 0 and rammed.shots.fired > 0 and rammed.shots.hit == 0)
end)

test("a debrief opens with each death, and a held trigger does not skip it", function()
  local app <close> = App.open({ mods = { game.campaign({ {
    'wing[2]:destroy(0) wait(5) wing[1]:destroy(0) wait(0.1)',
    PAIR .. 'debrief = { { "Control", "Ashes, all of it." }, { "Koto", "No Vane." }, { "Bril", "Ash’s mug." } },' },
    { "" } }) } })
  app:page_to("Mission 1")
  app.run_to("debrief")
  app.keyboard:tap("Space", "Escape", "Space", "Return")
  local deaths = stored(app, SAVE).pilots
  for _, page in ipairs({ { deaths[2], "Bril Ash’s mug." }, { deaths[1], "Koto No Vane." } }) do
    app.run(360)
    shows("debrief", "Lost at Kestrel Gate", page[1].death.last_words, page[2])
    assert(not app.find("Mission complete") and not app.find("Ashes"))
    app.keyboard:tap("Return")
  end
  app.run(120)
  shows("debrief", "Mission complete", "Ashes, all of it.")
  assert(not app.find("No Vane."))
  app:page_to_text("Accuracy")
  shows("debrief", "75 of 100", "Wing home 0 of 2 0 of 25")
end)

test("an epitaph names the ship that a turret is on", function()
  local app <close> = App.open({ mods = { game.campaign({ { [[
    player:invulnerable(true)
    wing[1]:order("hold")
    wing[1]:damage(wing[1]:hp() - 1)
    local boat = spawn("gunboat", { name = "Magpie", at = wing[1]:position() + vec(0, -200, 300), skill = 100 })
    boat:order("attack", wing[1])
    wait_until(function() return not wing[1]:present() end)]], 'wing = { "Ash" },' } }) } })
  app:page_to("Mission 1")
  for _ = 1, 600 do
    workbench.fly(app.screen() == "debrief" and 0 or 0.25)
  end
  shows("debrief", "Shot down by Magpie at")
  local film = shell.lines({ "find", app.home, "-path", "*/recent/*" })[1]
  local events = runtime.eval(('return require("native.film").open(%q):events()'):format(film))
  test.contains(game.events({ events = events }, "destroyed", "by")[1], "turret")
end)

test("an epitaph reads as a sentence, whoever the killer was", function()
  local _ <close> = App.open()
  for fields, expected in pairs({
    ['by = "Raider 9", hull = "raider"'] = "Shot down by a raider",
    ['by = "Recovery drone 12"'] = "Shot down by a recovery drone",
    ['by = "Red 2", hull = "interceptor"'] = "Shot down by an interceptor",
    ['by = "Tender", hull = "tender"'] = "Shot down by the tender",
    ['by = "Beacon", hull = "raider"'] = "Shot down by Beacon",
    ['by = "Top turret"'] = "Shot down by a turret",
    ['by = "Ash", hull = "revenant", killer = "revenant"'] = "Shot down by Ash's revenant",
    ['by = "Player", hull = "picket", killer = "player", how = "collision"'] = "Collided with your ship",
    ['by = "Koto", hull = "lancer", how = "collision"'] = "Collided with Koto",
  }) do
    test.equal(runtime.eval(([[return require("picket.story.wingman_record_text").describe_death(
      { how = "shot", place = "Here", mission = "It", seconds = 61, %s })]]):format(fields)),
      expected .. " at Here, 1:01 into It.")
  end
end)

test("ranks suit a campaign of any length, and follow the grades", function()
  local function campaign_of(length, body)
    local missions = {}
    for i = 1, length do
      missions[i] = { body, PAIR }
    end
    return career_line(missions)
  end
  test.equal(campaign_of(1, EXTRA:format(0.1)),
    "Rank: Captain. Grades: A. Medals: Homecoming Star, Merit Star, Campaign Medal.\n")
  test.contains(campaign_of(30, ""), "Rank: Captain.")
  test.equal(campaign_of(4, EXTRA:format(9):gsub("survive%b()", 'reach("Far", vec(0, 0, 9000), { optional = true })')),
    "Rank: Commander. Grades: BBBB. Medals: Homecoming Star, Fitters' Medal, Campaign Medal.\n")
  test.equal(campaign_of(2, "wing[1]:destroy(0) wait(0.1)"),
    "Rank: Lt Commander. Grades: CC. Medals: Campaign Medal.\n")
end)

test("kills, aim and flying alone earn medals, but not in a flight that is lost", function()
  local fire = game.pilot("fire = true")
  local line = career_line({ { DRONES:format(15) } }, "--pilot", fire)
  test.contains(line, "Medals: Lone Watch Star, Combat Cross, ")
  test.contains(career_line({ { DRONES:format(14), PAIR } }, "--pilot", fire), "Medals: Homecoming Star, Campaign")
  test.contains(career_line({ { DRONES:format(15) .. "lose()" } }, "--pilot", fire), "Medals: none")
  local target = 'spawn("lifeboat", { side = "neutral", at = vec(0, 0, 400) }):invulnerable(true) wait(%d)'
  test.contains(career_line({ { target:format(40) } }, "--pilot", fire), "Gunnery Medal")
  assert(not career_line({ { target:format(3) } }, "--pilot", fire):find("Gunnery"))
end)

test("calls for help that are answered add up over the campaign", function()
  local rescue = { [[player:invulnerable(true)
    wing[1]:order("hold")
    local sentry = spawn("sentry", { at = wing[1]:position() + vec(0, 0, 300), skill = 100 })
    sentry:invulnerable(true)
    sentry:order("attack", wing[1])
    wait_until(function() return wing[1]:health() < 1 end)
    sentry:invulnerable(false)
    sentry:damage(sentry:hp() - 1)
    await(objective.destroy("Save her", sentry))]], 'wing = { "Ash" },' }
  test.contains(career_line({ rescue, rescue, rescue }, "--pilot", "ace"), "Lifeline Cross")
  assert(not career_line({ rescue, rescue }, "--pilot", "ace"):find("Lifeline"))

  local app <close> = App.open({ mods = { game.campaign({ rescue }) }, pilot = "ace" })
  app:page_to("Mission 1")
  app.run_to("debrief")
  app:page_to_text("Accuracy")
  shows("debrief", "1 rescue")
  test.between(App.find("1 rescue").x, App.find("SKILL").x + App.find("SKILL").width, 320)
end)

test("the debrief credits a wingman with the attacker that she drew off", function()
  local app <close> = App.open({ mods = { game.campaign({ { [[player:invulnerable(true)
    spawn("raider", { at = vec(0, 0, 1500) }):invulnerable(true) wait(60)]], 'wing = { "Vane" },' } }) } })
  app:page_to("Mission 1")
  app.keyboard:tap("4")
  for _ = 1, 600 do
    workbench.fly(app.screen() == "debrief" and 0 or 0.25)
  end
  app:page_to_text("Accuracy")
  shows("debrief", "Vane 0 1 83 Home")
end)

test("a checkpoint and F5 count nothing twice, and the simulator changes only the best grade", function()
  local mod = game.campaign({ { DRONES:format(15) .. [[checkpoint("Done") wait(1)
    if pilot("Vane").skill > 82 or flag("x") then return end
    objective.reach("Far", vec(0, 0, 9000), { optional = true })
    if wing[2]:present() then wing[2]:destroy(0) wait(0.1) lose() end]], PAIR }, { "" }, { "" } })
  local app <close> = App.open({ mods = { mod } })
  local function shoot_until_debrief()
    app.keyboard:hold("Space")
    app.run_to("debrief")
    app.keyboard:release("Space")
  end
  app:page_to("Mission 1")
  app.keyboard:hold("Space")
  app.run(60)
  workbench.reload(app)
  app.keyboard:release("Space")
  app:page_to("Mission 1")
  shoot_until_debrief()
  test.equal({ stored(app, SAVE).career.medals, stored(app, SAVE).career.rank }, { {}, "ensign" })
  app:page_to("try again")
  app.keyboard:tap("Return")
  app.run(60)
  app:page_to("Mission 1")
  app.run_to("debrief")
  app.keyboard:tap("F5")
  local won = stored(app, SAVE)
  test.equal({ won.kills, won.sorties, won.career.medals, won.career.rank }, { 15, 1, { "kills" }, "sub_lieutenant" })
  test.equal({ won.career.unseen[1].id, won.career.unseen[2].id, #won.career.unseen }, { "kills", "sub_lieutenant", 2 })

  app:page_to("wardroom")
  local before = shell.read(("%s/picket/%s.json"):format(app.home, SAVE))
  local first = won.career.flights.m1.best
  app:click("Simulator")
  shows("simulator", "1. Mission 1 D", first .. " of 100")
  app:page_to("Mission 1")
  shoot_until_debrief()
  app:page_to_text("Accuracy")
  shows("debrief", "Was D, " .. first)
  app:page_to("simulator")
  local best = stored(app, SAVE).career.flights.m1.best
  test.between(best, first + 30, 100)
  shows("simulator", best .. " of 100")
  test.equal(shell.read(("%s/picket/%s.json"):format(app.home, SAVE)), (before:gsub('("best":%s*)%d+', "%1" .. best)))
end)

-- Fails unless `new` has every value of `old`, at any depth. Returns the paths of what else it has.
local function additions(old, new, path, found)
  for key, value in pairs(old) do
    if type(value) == "table" then
      additions(value, assert(new[key], path .. key), path .. key .. ".", found)
    else
      test.equal({ path .. key, new[key] }, { path .. key, path .. key == "version" and 2 or value })
    end
  end
  for key in pairs(new) do
    found[#found + 1] = old[key] == nil and path .. key or nil
  end
  table.sort(found)
  return found
end

test("the released save keeps every field, and gets the career that its wins show", function()
  local options = shell.read("tests/fixtures/saved/1/options.json")
  local app <close> = open_with("released", { ["campaign-1"] = RELEASED, options = options })
  app:page_to("campaigns")
  shows("campaigns", "Lieutenant Picket")
  app:page_to("wardroom")
  app:click("Lieutenant")
  shows("kill board", "Lieutenant Picket", "50 min flown")
  test.equal(shell.read(app.home .. "/picket/campaign-1.json"), RELEASED)
  app.keyboard:tap("Return", "Return")
  local saved = stored(app, "campaign-1")
  test.equal(additions(decode.json(RELEASED), saved, "", {}), { "career", "pilots.4.death.killer" })
  test.equal({ saved.career.medals, saved.career.unseen, next(saved.career.flights) == nil }, { {}, {}, true })
  test.equal(shell.read(app.home .. "/picket/options.json"), options)
end)

test("the released export's campaigns keep every field", function()
  local path = "tests/fixtures/saved/export-1.saves"
  local app <close> = App.open()
  app.drop(path)
  app.keyboard:tap("Return")
  for i = 1, 2 do
    local file = decode.json(shell.read(path)).files[i]
    test.equal(additions(decode.json(file.text), stored(app, file.name), "", {}), { "career", "pilots.4.death.killer" })
  end
end)

test("a finished version 1 save has only the medals that it can prove", function()
  local finished = RELEASED:gsub('"won":%s*%b[]', '"ending_seen": true, "won": ["'
    .. table.concat(game.CAMPAIGN_MISSIONS, '", "') .. '"]')
  for name, case in pairs({ losses = { finished, { "Campaign Medal" } },
    none = { finished:gsub('"death":%s*%b{},', ""), { "Homecoming Star", "Campaign Medal" } } }) do
    local app <close> = open_with(name, { ["campaign-1"] = case[1] })
    app:page_to("wardroom")
    app:click("Picket")
    local held = {}
    for _ = 1, 8 do
      app.keyboard:tap("Right")
      app.check_layout()
      for _, label in ipairs(app.find("Not awarded") and {} or app.labels()) do
        held[#held + 1] = label.y == 165 and label.text or nil
      end
    end
    test.equal(held, case[2])
  end
end)

test("a damaged career is reported by its field", function()
  local app <close> = App.open()
  app:page_to("act 1")
  local text = shell.read(app.home .. "/picket/campaign-1.json")
  player_files.write(app, "campaign-2", (text:gsub('"ensign"', '"admiral"')))
  player_files.write(app, "campaign-3", (text:gsub('"Kite"', '""')))
  local problem = 'return require("picket.campaign.saves").open(%d).problem'
  test.contains(runtime.eval(problem:format(2)), "career.rank: expected")
  test.contains(runtime.eval(problem:format(3)), "career.callsign: expected text of 1 to 12 characters")
end)
