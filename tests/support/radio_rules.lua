-- Checks what the radio did after each wingman's death in a flight.
local radio_rules = {}

local HEARD_AT_A_DEATH = { last_words = true, answer = true, warning = true }

-- Returns how many deaths there were.
function radio_rules.check_deaths(report)
  local deaths, last_death, last_words_end = 0, -math.huge, -math.huge
  local unheard
  for _, event in ipairs(report.events) do
    local where = ("%s, seed %d, at %.1f s: %s"):format(report.mission, report.seed, event.t, event.text)
    if event.wingman then
      deaths, last_death = deaths + 1, event.t
      -- Last words cut in on anything but another's last words.
      unheard = event.t > last_words_end and event.t < report.seconds and event or nil
    elseif event.kind == "radio" then
      assert(not unheard or event.priority == "last_words" and event.t == unheard.t, where)
      assert(event.t >= last_death + 6 or HEARD_AT_A_DEATH[event.priority], where)
      assert(event.t >= last_death + 60 or event.priority ~= "small_talk", where)
      unheard, last_words_end = nil, event.priority == "last_words" and event.t + 5 or last_words_end
    end
  end
  assert(not unheard, "no last words in " .. report.mission)
  return deaths
end

return radio_rules
