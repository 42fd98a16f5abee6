import { readMessage } from './read-message.js';

test('a byte order mark and a carriage return do no harm', () => {
  const message = { jsonrpc: '2.0', id: 1, method: 'ping' };
  expect(readMessage({ text: `\uFEFF${JSON.stringify(message)}\r` })).toEqual({ message });
  expect(readMessage({ text: '\r' })).toEqual({});
});

test.each([
  ['{"id": 1,', null, -32700],
  ['42', null, -32600],
  ['[]', null, -32600],
  ['{"id":"a","method":"ping"}', 'a', -32600],
  ['{"jsonrpc":"2.0","id":{},"method":"ping"}', null, -32600],
])('%s is refused', (text, id, code) => {
  expect(readMessage({ text }).refusal).toMatchObject({ id, error: { code } });
});

test.each([
  ['{"jsonrpc": "2.0", "id": 7, "method": "x", "params": {"a', 'a"}}', 7],
  ['{"method":"x","params":{"a', 'a"},"jsonrpc":"2.0","id":"b-1"}', 'b-1'],
  ['{"method":"x","params":{"a', 'a"},"id":3,"jsonrpc":"2.0"}\r', 3],
  ['{"method":"x","params":{"id":"q1","a', 'a","id":"q2"}}', null],
])("an oversized message is refused under its own id, never an argument's", (head, tail, id) => {
  expect(readMessage({ head, tail }).refusal).toMatchObject({ id, error: { code: -32600 } });
});
