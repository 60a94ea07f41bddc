-- Drives Neovim's own client in the project that .ci/checks/neovim makes. Any error fails the check.

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "never happened: " .. what)
  io.stdout:write(what, "\n")
end

local function codes(buffer)
  return table.concat(vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(buffer)), " ")
end

local function move_to(word)
  vim.api.nvim_win_set_cursor(0, { 1, assert(vim.api.nvim_get_current_line():find(word, 1, true)) - 1 })
end

local status
vim.lsp.config("cqlint", { on_exit = function(code) status = code end })

vim.cmd.edit("queries.cql")
local queries = vim.api.nvim_get_current_buf()
await("Neovim attaches", function() return #vim.lsp.get_clients({ bufnr = queries, name = "cqlint" }) == 1 end)
await("it receives a diagnostic", function() return codes(queries) == "needless-allow-filtering" end)

move_to("ALLOW")
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
await("it applies a quick fix", function()
  return vim.api.nvim_get_current_line() == "SELECT email FROM users WHERE id = 1;" and codes(queries) == ""
end)

move_to("email")
vim.lsp.buf.hover()
await("it shows a column's type on hover", function()
  local window = vim.b[queries].lsp_floating_preview
  return window ~= nil
    and vim.list_contains(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), "email text")
end)

vim.lsp.buf.definition()
await("it jumps to the column's definition", function()
  return vim.fn.expand("%:t") == "schema.cql" and vim.fn.expand("<cword>") == "email"
end)

vim.cmd("normal! ciwmail")
await("an unsaved schema edit breaks the query", function() return codes(queries) == "unknown-column" end)

vim.fn.writefile({ "[rules]", 'unknown-column = "off"' }, "cqlint.toml")
await("a cqlint.toml that appears on disk takes effect", function() return codes(queries) == "" end)

vim.lsp.get_clients({ name = "cqlint" })[1]:stop()
await("the server exits with status 0", function() return status == 0 end)
