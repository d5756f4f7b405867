packages: [next@16, react]
triggers:
  - { write: app/api/ping/route.ts, content: "export const runtime = 'edge'" }
  - { write: api/ping.ts, content: "export const config = { runtime: 'edge' }", packages: [], files: { vercel.json: '{}' } }
  - { write: test/vm.ts, content: "import { EdgeVM } from '@edge-runtime/vm'", packages: [] }
  - { write: lib/geo.ts, content: "import { geolocation } from '@vercel/edge'" }
  - { read: src/handler.edge.ts, packages: [edge-runtime] }
  - command: npx edge-runtime --listen worker.js
  - command: pnpm add -D @edge-runtime/jest-environment
  - prompt: why can the edge runtime not load my database client
  - prompt: is vercel edge any faster for this route
misses:
  - { write: app/api/ping/route.ts, content: "export const runtime = 'nodejs'" }
  - { write: lib/settings.ts, content: "import { get } from '@vercel/edge-config'" }
  - read: lib/graph/edge.ts
  - prompt: cover the edge cases in the date parser
  - prompt: deploy the supabase edge function for invites
  - { prompt: write an edge function that resizes images, packages: [] }
