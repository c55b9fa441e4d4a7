-- Parses a page of the manual into its code blocks, links and anchors.
local shell = require("support.shell")

local markdown = {}

-- The anchor that GitHub gives a heading.
local function anchor_of(heading)
  return (heading:gsub("%]%b()", ""):lower():gsub("[^%w _%-]", ""):gsub(" ", "-"))
end

local function read_prose(page, line, number)
  local heading = line:match("^#+ (.*)")
  if heading then
    page.anchors[anchor_of(heading)] = true
  end
  for _, pattern in ipairs({ "%]%((.-)%)", 'src="(.-)"' }) do
    for target in line:gsub("%b``", ""):gmatch(pattern) do
      page.links[#page.links + 1] = { target = target, line = number }
    end
  end
end

-- A block has its `text`, its first `line`, and the `words` that follow its opening fence.
function markdown.read(path)
  local page, number, block = { path = path, blocks = {}, links = {}, anchors = {} }, 0, nil
  for line in io.lines(path) do
    number = number + 1
    local indent, label = line:match("^( *)[`~][`~][`~]+(.*)")
    if indent and block then
      page.blocks[#page.blocks + 1], block = block, nil
    elseif indent then
      block = { text = "", line = number, indent = #indent, words = {} }
      for word in label:gmatch("%S+") do
        block.words[#block.words + 1] = word
      end
    elseif block then
      block.text = block.text .. line:sub(block.indent + 1) .. "\n"
    else
      read_prose(page, line, number)
    end
  end
  assert(not block, path .. " ends inside a block")
  return page
end

function markdown.pages()
  local pages = {}
  for i, path in ipairs(shell.lines({ "sh", "-c", "ls *.md docs/*/*.md" })) do
    pages[i] = markdown.read(path)
  end
  return pages
end

return markdown
