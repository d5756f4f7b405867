packages: ['next@16', react]
files:
  vercel.json: '{}'
triggers:
  - command: vercel link --yes
    packages: []
    files: {}
  - command: cp .env.example .env.local
  - command: npm run bootstrap
  - read: scripts/setup.sh
  - read: scripts/setup.sh
  - write: drizzle.config.ts
    content: 'import { loadEnvConfig } from ''@next/env'''
  - prompt: 'I just cloned this, help me start it'
  - prompt: get this running locally
misses:
  - { write: .env.example, content: 'MAPS_KEY=' }
  - read: '.env.example'
    packages: []
    files: {}
  - prompt: 'I just cloned this, help me start it'
    packages: []
    files: {}
  - command: cp .env.example .env
    packages: []
    files: {}
  - command: npm install bootstrap
  - command: npm link
  - read: README.md
  - prompt: center the bootstrap modal
  - prompt: I hardly use that vercel plugin
  - prompt: Fix the GitHub workflow so the tests run on pull requests
  - prompt: describe the architecture
