promptSignals:
  phrases:
    - run vercel dev
    - running vercel dev
    - with vercel dev
    - under vercel dev
    - vercel link
    - vercel teams
    - vercel certs
    - vercel httpstat
    - vercel project ls
    - vercel command
    - log in to vercel
    - logged in to vercel
    - logged into vercel
    - wrong vercel team
    - wrong vercel account
    - switch vercel team
    - domain to vercel
    - domain on vercel
    - domain at vercel
    - vercel nameservers
    - add a custom domain
    - connect a custom domain
    - no existing credentials found
    - the specified token is not valid
    - could not retrieve project settings
    - multiple config files found
  allOf:
    - [vercel, cli]
    - [vercel, dns]
    - [vercel, domain]
    - [vercel, terminal]
    - [vercel, team, switch]
    - [domain, cname]
    - [domain, nameserver]
  anyOf: [command, login, scope, apex, subdomain, record, certificate, point, add]
  noneOf: [netlify cli, wrangler, aws cli, gcloud, resend, https://vercel.link]
retrieval:
  aliases: [vc, now cli]
  entities:
    - VERCEL_TOKEN
    - '--scope'
    - '--non-interactive'
    - '.vercel/project.json'
    - '.vercelignore'
    - vercel.ts
    - action_required
  intents:
    - log in from a terminal
    - switch team or account
    - relink a folder to another project
    - attach a domain to a project
    - manage DNS records
    - change project settings from the shell
    - run the platform locally
    - keep files out of the upload
    - script the CLI without prompts
  examples:
    - point example.com at this project
    - hook up the www subdomain and the apex
    - my domain says invalid configuration
    - add an mx record for our mail provider
    - put a txt record on the domain for google verification
    - which dns records do we have
    - import the zone file from the old registrar
    - the ssl certificate for the new domain is still pending
    - move the domain to the other team
    - is that domain name available to buy
    - turn on auto renew for the domain
    - give this deployment a stable alias hostname
    - which account am i logged in as in the terminal
    - 'switch to the company team, it keeps using my personal scope'
    - log me out and in with the work account
    - this folder is linked to the wrong project
    - unlink the directory
    - list all the projects in our team
    - rename the hosted project
    - 'change the project''s root directory setting from the shell'
    - set the node version of the hosted project to 24
    - invite a teammate to the project from the command line
    - delete the old deployments that have no alias
    - pause the project so it stops serving traffic
    - keep the fixtures folder out of the upload
    - the cli hangs waiting for a confirmation in my script
    - get json output from the cli so i can pipe it to jq
    - authenticate the cli on a headless machine
    - run the api folder and the rewrites locally like the platform does
    - curl a protected deployment from my terminal
    - open the project dashboard from here
    - how much usage has the team had this billing period
    - upgrade the vercel cli
    - 'vercel dev won''t start on port 4000'
    - run vercel dev without linking
    - convert vercel.json to vercel.ts
    - what goes in .vercelignore
    - should i commit the .vercel folder
    - 'vercel: command not found'
    - what does --scope do in vercel
    - 'Error: No existing credentials found'
    - 'Error: The specified token is not valid'
    - 'Could not retrieve Project Settings. To link your Project, remove the .vercel directory and deploy again.'
    - Multiple config files found. Please use only one configuration file.
    - 'The `now.json` file is deprecated and no longer supported. Please rename it to `vercel.json`.'
  counterExamples:
    - write a small cli that renames photos
    - add a --verbose flag to our script
    - move the domain logic out of the controller
    - add a path alias to tsconfig
    - build a team switcher dropdown
    - fix the login form error message
    - make the logo link to the home page
    - list the projects on the portfolio page
    - 'we host on vercel, anyway fix this typo'
    - remove the vercel logo from the footer
    - i rarely use vercel these days
    - is that plugin worth keeping
    - validate the email domain on signup
    - explain the project structure
  relatedSkills: [deployments-cicd, env-vars, bootstrap, vercel-api]
