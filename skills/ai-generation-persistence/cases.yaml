packages: ['next@16', 'ai@7']
triggers:
  - read: lib/chat-store.ts
  - read: 'app/chat/[id]/page.tsx'
  - read: 'app/api/chat/[id]/stream/route.ts'
  - { write: lib/streams.ts, content: 'import { createResumableStreamContext } from ''resumable-stream''' }
  - { write: lib/turn.ts, content: 'await saveChat({ id, messages })' }
  - command: pnpm add resumable-stream
  - prompt: save chat history for signed in users
  - prompt: store generated images somewhere permanent
misses:
  - prompt: generate a list of user ids
  - prompt: generate unique ids for the rows
  - write: lib/summary.ts
    content: "import { generateText } from 'ai'\nexport const run = (prompt: string) => generateText({ model, prompt })"
  - { read: lib/chat-store.ts, packages: ['next@16'] }
  - read: app/chat/settings/page.tsx
  - { write: lib/avatar.ts, content: 'import { put } from ''@vercel/blob''' }
  - { prompt: save chat history in the django app, packages: [] }
  - prompt: persist the sidebar width
