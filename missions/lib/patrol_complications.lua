-- What makes one sortie of a kind unlike another. Each `fly` runs beside the job, once that has set up its site.
local field = require("patrol_field")

---@class PatrolComplication
---@field offer string
---@field risk integer
---@field job_deadline? number seconds, in place of the usual
---@field head_start? number seconds by which the waves come early
---@field has_revenants? boolean though none of the wing has died
---@field fly? fun()

---@type table<string, PatrolComplication>
return {
  ambush = { risk = 1, offer = "It is all a little too quiet.", fly = function()
    wait(36 + math.random(10))
    field.send("raider", 2, player:offset(0, 200, -1100), player, { arrive = "jump" })
    radio_warning(table.unpack(field.line({ Ash = "Behind us! It's a trap!", Control = "Two, right behind you." })))
  end },

  sentries = { risk = 1, offer = "It has put out sentries.", fly = function()
    for _ = 1, math.min(1 + field.level // 5, 3) do
      field.send("sentry", 1, field.around(field.site, 1300), nil, { skill = field.skill() // 2 })
    end
  end },

  gunboat = { risk = 2, offer = "There is a gunboat about.", fly = function()
    wait(38)
    field.send("gunboat", 1, field.around(player:position(), 3000), player,
      { arrive = "jump", skill = field.skill() // 2 })
    radio("Control", "There is the gunboat.")
  end },

  hunters = { risk = 1, offer = "Something has been asking after the wing.", fly = function()
    wait(20)
    local target = wing:weakest() or player
    field.send("raider", target == player and 1 or 2, field.around(player:position(), 3000), target,
      { arrive = "jump", skill = math.min(field.skill() + (target == player and 0 or 60), 100) })
    flag("complication", target == player and "lone_hunter" or "hunters") -- for what the wing says afterwards
    radio("Control", target == player and "One hunter. It will settle for you." or "Two hunters, for " .. target .. ".")
  end },

  veterans = { risk = 2, offer = "Three callsigns from the war have been heard there.", has_revenants = true },

  hurry = { risk = 1, offer = "There is not much time.", job_deadline = 100 },

  early = { risk = 1, offer = "It already knows that you are coming.", head_start = 18 },

  help = { risk = -1, offer = "The Halyard will come if she can.", fly = function()
    wait(35)
    local halyard = spawn("corvette", { name = "Halyard", side = "friend", at = field.around(field.site, 1100),
      toward = field.site, arrive = "jump", skill = 70 })
    radio(halyard, "Sool here. We were passing.")
    wait_until(function() return halyard:health() < 0.5 end, 100)
    radio_story(halyard, "That is as long as we can stay.")
    wait(5)
    halyard:jump_out()
  end },
}
