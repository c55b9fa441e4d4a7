-- What turns up late in a sortie, when it would be wiser to leave. Each `fly` returns whether the prize was taken.
local field = require("patrol_field")

---@class PatrolPrize
---@field noun string
---@field fly fun(at: Vec, label: string, options: table): boolean? `label` gives its points

---@type table<string, PatrolPrize>
return {
  store = { noun = "the torpedo store", fly = function(at, label, options)
    local stores = spawn_flight("lighter", 2, { name = "Store", at = at, facing = at - player:position(), speed = 60 })
    stores:order("go", at + (at - player:position()):unit() * 20000)
    field.send("raider", 1, at + vec(0, 200, 0)):order("escort", stores[1])
    local prize = objective.destroy("Burn the stores" .. label, stores, options)
    field.brief(prize, { Ash = "Two lighters, full of torpedoes. Oh, go on.", Control = "Torpedo stores, leaving." })
    return await(prize)
  end },

  recorder = { noun = "the flight recorder", fly = function(at, label, options)
    local buoy = spawn("beacon", { name = "Recorder", side = "neutral", at = at })
    buoy:invulnerable()
    local prize = objective.scan("Read the recorder" .. label, buoy, 22, options)
    field.brief(prize, { Vane = "A recorder, from the war. It's a long read.", Control = "A recorder. A long read." })
    return await(prize)
  end },

  boat = { noun = "the stray lifeboat", fly = function(at, label, options)
    local way = (at - player:position()):unit()
    local boat = spawn("lifeboat", { name = "Lifeboat", side = "neutral", at = at })
    boat:invulnerable()
    local tugs = spawn_flight("tug", 2, { at = at + way * 200, facing = way })
    tugs:order("tow", boat, at + way * 20000)
    local prize = objective.destroy("Free the lifeboat" .. label, tugs, options)
    prize:radio(boat, "Is somebody there? Please don't go.")
    return await(prize)
  end },

  foreman = { noun = "the foreman", fly = function(at, label, options)
    local foreman = spawn("raider", { name = "Foreman", at = at, toward = player, skill = 100, arrive = "jump" })
    foreman:order("attack", player)
    field.send("cutter", 2, at + vec(0, 150, 0), player)
    local prize = objective.destroy("Beat the foreman" .. label, foreman, options)
    prize:radio(foreman, "NOTICE. A supervisor will attend to you.")
    return await(prize)
  end },

  relay = { noun = "the relay", fly = function(at, label, options)
    local relay = spawn("beacon", { name = "Relay", at = at })
    field.send(field.level < 2 and "cutter" or "sentry", 1, at + vec(250, 150, 0), nil, { skill = field.skill() // 2 })
    local prize = objective.destroy("Destroy the relay" .. label, relay, options)
    field.brief(prize, { Koto = "That's the relay that calls them in.", Control = "Its relay has just lit up." })
    return await(prize)
  end },
}
