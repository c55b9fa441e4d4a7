-- A second of flight with one of everything that a film holds.
return { title = "Seed", location = "kestrel_gate", wing = { "Ash" }, run = function()
  local raider = spawn("raider", { at = vec(0, 0, 250), toward = player, skill = 100 })
  local boat = spawn("gunboat", { at = vec(200, 0, 400) })
  spawn("tug", { at = vec(0, 60, 300) }):order("tow", spawn("lifeboat", { at = vec(0, 60, 330) }), vec(0, 0, 5000))
  objective.destroy("Fight", { raider, boat }, { deadline = 60 })
  radio("Ash", "Here they come.")
  checkpoint("Start")
  wait(0.6)
  raider:destroy()
  wait(0.4)
end }
