add_tool(reference)
