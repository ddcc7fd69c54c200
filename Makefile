# scripts/with-tools installs what a command needs, then becomes that command.
RUN := exec scripts/with-tools

.PHONY: dev test check verify bench chaos eval-model stripe-setup stores backup restore k8s format

dev:
	@$(RUN) servers node tools/src/launcher/main.ts

test: check
	@$(RUN) browser npx jest

check:
	@$(RUN) node scripts/check

verify:
	@VERIFY=1 $(RUN) deployment npx jest '\.long\.test\.' '\.verify\.test\.'

bench:
	@$(RUN) browser node tools/src/bench/main.ts $(ONLY)

chaos:
	@$(RUN) servers node tools/src/chaos/main.ts

eval-model:
	@$(RUN) servers node tools/src/model/evaluate.ts

stripe-setup:
	@$(RUN) node node services/billing/src/set-up-stripe.ts

stores:
	@$(RUN) node node tools/src/launcher/load-stores.ts $${FILE:+"$$FILE"}

backup restore:
	@$(RUN) postgres node tools/src/launcher/backup-command.ts $@ "$$DIR"

k8s:
	@$(RUN) helm node tools/src/deployment/write-manifests.ts

format:
	@$(RUN) node npx prettier --write --log-level warn .
