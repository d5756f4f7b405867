promptSignals:
  phrases: [firewall rule, waf, web application firewall, ddos, attack mode, attack challenge mode, botid,
    bot protection, block bots, block scrapers, block ai crawlers, block ai bots, bot traffic, block an ip,
    block this ip, block these ips, block the ip, ip block, ip blocking, ip blocklist, ip allowlist, block traffic,
    block requests from, add rate limiting, add a rate limit, rate limit the, rate limit by, rate limit per,
    rate limit my, rate limit our, credential stuffing, under attack, managed ruleset, owasp ruleset, ja4,
    system bypass, ai crawler, fake signup, geo blocking, scalper, sanctioned country, block countries, geoblock,
    bot detection]
  allOf: [[block, ip], [block, bot], [block, country], [rate limit, ip], [rate limiting, endpoint], [firewall, block], [brute force, login], [bot, spam]]
  anyOf: [traffic, request, abuse, attack, protect, api, stop]
  noneOf:
    - aws waf
    - iptables
    - ufw
    - windows firewall
    - security group
    - arcjet
    - upstash
    - fail2ban
    - robots.txt
    - hit the rate limit
    - hitting the rate limit
    - rate limited by
    - on cloudflare
    - cloudflare waf
    - cloudflare firewall
    - cloudflare rule
    - in cloudflare
    - with cloudflare
retrieval:
  aliases: [waf, vercel firewall, botid, ddos protection]
  entities: [checkRateLimit, rateLimitKey, firewallHostForDevelopment, checkBotId, initBotId, attack-mode, ip-blocks, system-bypass, ja4]
  intents:
    - block an IP address or range
    - rate limit an endpoint
    - stop bots and scrapers
    - respond to a denial of service attack
    - challenge suspicious traffic
    - let a trusted service past the firewall
    - find out why a request was blocked
    - protect a form without a captcha
  examples:
    - someone is hammering the login endpoint
    - cap each ip at 100 requests a minute
    - one address is sending thousands of requests, ban it
    - scrapers are copying the whole catalog
    - we're being flooded with junk traffic right now
    - stop fake signups without showing a captcha
    - deny requests probing for wp-admin and .env
    - keep ai crawlers from burning our bandwidth
    - only the office network should reach /admin
    - throttle the chat endpoint per user so nobody drains our credits
    - brute force attempts on the password reset form
    - deny all traffic from two countries
    - challenge visitors with a suspicious user agent
    - legit webhooks are getting a challenge page
    - our uptime monitor gets blocked as a bot
    - whitelist the load testing machine
    - see which clients are sending the most traffic
    - log what a rule would match before enforcing it
    - added a deny rule but the requests still get through
    - different request quotas for each api key
    - card testing bots are hitting checkout
    - contact form is drowning in automated spam
    - ban a whole cidr range across all team projects
    - filter sql injection attempts before they reach the app
    - attacker rotates addresses but has the same tls fingerprint
    - return 429 to abusive clients
    - limiter never triggers on localhost
    - callers exceed the limit when they come from several regions
    - real customers are being classified as bots
    - protect the public api from abuse
    - undo the staged rule changes
    - sudden spike of malicious requests is running up usage
    - set up a vercel waf rule
    - turn on attack mode for six hours
    - add botid to the signup action
    - use checkRateLimit with the organisation id
    - publish the firewall draft
    - simulate a bad bot in development
    - is withBotId still required
    - visitors are stuck on the vercel security checkpoint
    - Rate-limit ID not configured
    - Could not determine rate limit key
    - Provide the firewallHostForDevelopment option to support rate-limiting in development mode
    - Possible misconfiguration of Vercel BotId
    - Unexpected rate-limit API response status
  counterExamples:
    - throttle the scroll handler
    - back off when the github api rate limits us
    - let users block other users
    - limit the results to ten per page
    - add a code block component
    - build a discord bot command
    - show the visitor's ip address on the debug page
    - replace the brute force search with a hash map
    - add an eslint rule
    - open port 5432 on my laptop
    - update the tax rate
    - add a daily challenge to the game
  relatedSkills: [routing-middleware, observability, vercel-api]
