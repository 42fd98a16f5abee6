// The peer: the least that an MCP server on the official SDK can be.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => {
  const server = new McpServer({ name: 'bare', version: '1.0.0' });
  server.registerTool('greet', { description: 'Says hello.' }, () => ({
    content: [{ type: 'text', text: 'Hello.' }],
  }));
  return server;
});
