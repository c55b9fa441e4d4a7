-- Checks the arguments of a call to the mission API against the types in its declaration.
local Inference = require("authoring.analysis.inference")
local dialogue = require("authoring.check.dialogue")
local display_text = require("authoring.check.display_text")
local limits = require("picket.mission.api_argument_limits")
local lists = require("authoring.lists")
local api_symbols = require("authoring.check.api_symbols")
local references = require("authoring.check.file_references")
local rules = require("authoring.check.value_rules")

local signatures = {}

local function ignore() end

---The types that need more checking than their declarations imply.
---@type table<string, Rule>
local TYPE_RULES = {
  Caption = rules.text(display_text.CAPTION),
  Cause = rules.name(function(check, _, cause)
    table.insert(check.causes, cause)
  end),
  DebriefLines = dialogue.debrief,
  DossierEntryId = rules.name(references.dossier_entry),
  Health = rules.number_up_to(1),
  Hull = rules.name(references.hull),
  Line = dialogue.briefing_line,
  Location = rules.name(references.location),
  PortraitName = rules.name(function(check, line, name, uncertain)
    check.speakers:note_use(name, line, uncertain)
  end),
  RadioLine = dialogue.radio_line,
  Reason = rules.text(display_text.REASON),
  ShipCount = rules.number_up_to(limits.SHIPS_IN_A_FLIGHT),
  Skill = rules.number_up_to(limits.SKILL),
  SpeakerName = dialogue.speaker_name,
  Speed = rules.number_up_to(limits.SPEED),
  Title = rules.text(display_text.TITLE),
  Tune = rules.name(references.tune),
  Wingman = rules.name(function(check, line, name, uncertain)
    check:expect_one_of(line, "pilot", name, lists.pluck(check.cast.pilots, "name"), uncertain)
  end),
}

TYPE_RULES.ObjectiveTest = rules.type({ "function" }, "a function", function(check, test)
  for _, results in ipairs(test.returns or {}) do
    if results[2] and results[2].tag ~= "nil" then
      TYPE_RULES.Reason(check, results[2], "the reason")
    end
  end
end)

---The tags that a type accepts, where they are not just its own name.
local TAGS = { integer = { "number" }, ["Ship[]"] = { "Flight", "Ship[]", "table" } }
local EXPECTED = { string = "text, in quotes", Vec = "a vec(x, y, z)" }

---@param union string such as "Objective|Ship"
---@return Rule
local function union_rule(union)
  local tags, phrases = {}, {}
  for type in (union:find("^fun%(") and "function" or union):gmatch("[^|]+") do
    local own_tags = TAGS[type] or { type }
    if not rules.NOUNS[own_tags[1]] then
      return ignore
    end
    table.move(own_tags, 1, #own_tags, #tags + 1, tags)
    phrases[#phrases + 1] = EXPECTED[type] or rules.NOUNS[own_tags[1]]
  end
  local last = table.remove(phrases)
  return rules.type(tags, phrases[1] and table.concat(phrases, ", ") .. " or " .. last or last)
end

---@param type string
---@param overrides table<string, Rule> by type, for one call
---@return Rule
local function rule_for(type, overrides)
  local declaration = api_symbols.declarations[type] or {}
  if overrides[type] or TYPE_RULES[type] then
    return overrides[type] or TYPE_RULES[type]
  elseif declaration.kind == "alias" then
    return rule_for(declaration.type, overrides)
  elseif declaration.kind == "choices" then
    return rules.choice(declaration.noun, lists.pluck(declaration.choices, "word"))
  elseif declaration.kind == "options" then
    local parent = api_symbols.declarations[declaration.parent] or { fields = {}, noun = declaration.noun }
    local fields = table.move(declaration.fields, 1, #declaration.fields, #parent.fields + 1,
      { table.unpack(parent.fields) })
    return rules.options(parent.noun, fields, function(field_type)
      return rule_for(field_type, overrides)
    end)
  elseif type:find("^%w+%[%]$") and not TAGS[type] then
    return rules.list(rule_for(type:sub(1, -3), overrides), type == "Place[]" and TAGS["Ship[]"] or nil)
  end
  return union_rule(type)
end

---@param check FileCheckContext
---@param call Expression
---@param declaration ApiDeclaration
---@param overrides? table<string, Rule>
---@param parameters? ApiField[] in place of the declaration's
local function check_arguments(check, call, declaration, overrides, parameters)
  local offset = call.callee.use == "method" and 1 or 0
  for i, parameter in ipairs(parameters or declaration.fields) do
    local argument = check.values:argument(call, i + offset)
    if parameter.name ~= "..." and not (parameter.optional and argument.tag == "nil") then
      rule_for(parameter.type, overrides or {})(check, argument,
        ("the argument '%s' of %s()"):format(parameter.name, declaration.key or declaration.name))
    end
  end
end

---@alias CallRule fun(check: FileCheckContext, call: Expression, declaration: ApiDeclaration)

local EXCLUSIVE_SPAWN_OPTIONS = { { "at", "from" }, { "arrive", "from" }, { "facing", "toward" } }

---@param check FileCheckContext
---@param options Expression
local function check_exclusive_options(check, options)
  local is_given = {}
  for _, entry in ipairs(options.entries or {}) do
    local possible = check.values:of(entry.value)
    is_given[entry.key.text or ""] = #possible == 1 and not possible.uncertain and rules.NOUNS[possible[1].tag]
  end
  for _, pair in ipairs(EXCLUSIVE_SPAWN_OPTIONS) do
    if is_given[pair[1]] and is_given[pair[2]] then
      check:error(options.line, ("give either '%s' or '%s', not both"):format(pair[1], pair[2]))
    end
  end
end

---Also adds the names of the new ships to the speakers.
---@type CallRule
local function check_spawn(check, call, declaration)
  local is_flight, hull_names, has_literal_name = declaration.type == "Flight", {}, false
  check_arguments(check, call, declaration, {
    Hull = rules.name(function(...)
      hull_names[#hull_names + 1] = references.hull(...)
    end),
    ShipName = function(_, node, what)
      has_literal_name = node.tag == "string"
      for _, value in ipairs(check.values:of(node)) do
        check.speakers:add(value.text or Inference.HOLE, is_flight)
      end
      rules.string(function(_, value)
        display_text.check(check, value.line, is_flight and value.text .. " 1" or value.text, display_text.SHIP_NAME)
      end)(check, node, what)
    end,
  })
  for _, name in ipairs(has_literal_name and {} or hull_names) do
    check.speakers:add(name, is_flight)
  end
  local options = check.values:argument(call, #declaration.fields)
  check_exclusive_options(check, options)
  if not (has_literal_name or hull_names[1]) or check.values:of(options)[1].tag == "unknown" then
    check.speakers:add(Inference.HOLE, is_flight)
  end
end

---The room for an objective's text and reason depends on whether the objective is optional.
---@type CallRule
local function check_objective(check, call, declaration)
  local text, options = check.values:argument(call, 1), check.values:argument(call, #declaration.fields)
  local is_optional = check.values:of_field(options, { tag = "string", text = "optional" })[1].tag == "boolean"
  local errors = check.errors
  rules.text(display_text.objective(is_optional))(check, text, "an objective's text (its first argument)")
  if check.errors > errors and Inference.common_tag(check.values:of(text)) ~= "string" then
    return -- the text was left out, so every other argument is in the wrong place
  end
  local reason = is_optional and display_text.OPTIONAL_REASON or display_text.REASON
  check_arguments(check, call, declaration, { ObjectiveText = ignore, Reason = rules.text(reason) })
end

---The arguments that follow the verb depend on the verb.
---@type CallRule
local function check_order(check, call, declaration)
  local verb, parameters = check.values:argument(call, 2).text, { declaration.fields[1] }
  for _, order in ipairs(api_symbols.declarations.Verb.choices) do
    if order.word == verb then
      table.move(order.parameters, 1, #order.parameters, 2, parameters)
    end
  end
  check_arguments(check, call, declaration, {}, parameters)
end

---@type CallRule
local function check_radio(check, call)
  dialogue.check_line(check, call.arguments[1] and call.arguments or { check.values:argument(call, 1) }, true)
end

---@type CallRule
local function check_objective_radio(check, call)
  local arguments = { table.unpack(call.arguments, 2) }
  dialogue.check_line(check, arguments[1] and arguments or { check.values:argument(call, 2) }, true)
end

local CUTSCENE_POINTS, POSITION_METHODS = { "from", "to", "look", "look_to" }, { "offset", "position" }

---A position that is taken for an offset puts the camera far from where it was meant to be.
---@type CallRule
local function check_cutscene(check, call, declaration)
  check_arguments(check, call, declaration)
  local position ---@type Expression?
  for _, entry in ipairs(check.values:argument(call, 2).entries or {}) do
    local callee = entry.value.callee
    if entry.key.text == "frame" then
      return
    elseif lists.contains(CUTSCENE_POINTS, entry.key.text) and callee and callee.use == "method"
      and lists.contains(POSITION_METHODS, callee.key.text) then
      position = position or entry.key
    end
  end
  if position then
    check:warn(position.line, ("'%s' is an offset from the ship, but this is a position; "):format(position.text)
      .. 'write vec(right, up, ahead), or add frame = "world"')
  end
end

---The event "health" has a share before its function.
---@type CallRule
local function check_on(check, call, declaration)
  local event, parameters = check.values:argument(call, 2).text, { declaration.fields[1], declaration.fields[2] }
  if lists.contains(lists.pluck(api_symbols.declarations.ShipEvent.choices, "word"), event) then
    parameters[3] = event == "health" and { name = "share", type = "Health" } or nil
    table.insert(parameters, { name = "body", type = "ShipListener" })
  end
  check_arguments(check, call, declaration, {}, parameters)
end

---The name can be checked if the ship's hull is known.
---@type CallRule
local function check_part(check, call, declaration)
  check_arguments(check, call, declaration, { string = rules.name(function(_, line, name, uncertain)
    local ships, names = check.values:of(call.arguments[1]), {}
    for _, ship in ipairs(ships) do
      local parts = ship.hull and references.parts_of(check, line, ship.hull)
      if not parts then
        return
      end
      table.move(parts, 1, #parts, #names + 1, names)
    end
    if names[1] then
      check:expect_one_of(line, "part", name, names, uncertain or ships.uncertain)
    elseif not ships.uncertain then
      check:error(line, ("the hull '%s' has no parts"):format(ships[1].hull))
    end
  end) })
end

---@type CallRule
local function check_require(check, call, declaration)
  check_arguments(check, call, declaration, { string = rules.name(references.library) })
end

---The calls that need more checking than their declarations imply, by name or by owner.
---@type table<string, CallRule>
local CALL_RULES = {
  cutscene = check_cutscene,
  objective = check_objective,
  on = check_on,
  radio = check_radio,
  radio_story = check_radio,
  radio_warning = check_radio,
  require = check_require,
  say = check_radio,
  spawn = check_spawn,
  spawn_flight = check_spawn,
  ["Flight:order"] = check_order,
  ["Objective:radio"] = check_objective_radio,
  ["Ship:order"] = check_order,
  ["Ship:part"] = check_part,
}

---@type CallRule
function signatures.check_call(check, call, declaration)
  local rule = CALL_RULES[declaration.name] or CALL_RULES[declaration.owner] or check_arguments
  rule(check, call, declaration)
end

---Checks the table that a mission file returns.
signatures.check_mission = rule_for("Mission", {})

return signatures
