packages: [next@16, react, '@vercel/blob@2']
files: { vercel.json: '{}' }
triggers:
  - { prompt: '¿Cómo subo archivos al Blob de Vercel?', packages: [], files: {} }
  - { write: upload.py, content: 'from vercel.blob import put' }
  - read: lib/blob.ts
  - read: app/api/avatar/upload/route.ts
  - { write: lib/files.ts, content: "import { put } from '@vercel/blob'" }
  - { write: db/client.ts, content: "import { neon } from '@neondatabase/serverless'", packages: [next@16] }
  - { write: lib/save.ts, content: "await put(name, data, { access: 'public', addRandomSuffix: true })" }
  - command: vercel blob list
  - { command: npm i @vercel/kv, packages: [], files: {} }
  - prompt: keep the scanned receipts in blob storage
  - { prompt: can django write to Vercel Blob, packages: [], files: {} }
  - { write: src/store.ts, content: "const url = process.env.KV_REST_API_URL" }
  - { write: src/done.ts, content: "let saved: PutBlobResult" }
  - prompt: count the page views in upstash
  - prompt: this neon query is slow
misses:
  - { write: src/cache.ts, content: "import { Redis } from '@upstash/redis'", packages: [express], files: {} }
  - { read: lib/storage.ts, packages: [next@16] }
  - { write: lib/csv.ts, content: "const blob = new Blob([text])" }
  - prompt: copy the backups to azure blob storage
  - prompt: remember the sidebar state in localStorage
  - command: git cat-file blob HEAD:README.md
