CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"folded" text NOT NULL,
	"password_hash" text NOT NULL,
	CONSTRAINT "accounts_folded_unique" UNIQUE("folded")
);
--> statement-breakpoint
CREATE TABLE "campaigns" (
	"id" text PRIMARY KEY NOT NULL,
	"owner" text NOT NULL,
	"code" text NOT NULL,
	"format" integer NOT NULL,
	"sequence" integer NOT NULL,
	"played_at" timestamp with time zone DEFAULT now() NOT NULL,
	"backed_up_to" timestamp with time zone,
	"deleted_at" timestamp with time zone,
	CONSTRAINT "campaigns_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "entries" (
	"campaign" text NOT NULL,
	"sequence" integer NOT NULL,
	"command" text,
	"changes" text,
	CONSTRAINT "entries_campaign_sequence_pk" PRIMARY KEY("campaign","sequence"),
	CONSTRAINT "entries_campaign_command_unique" UNIQUE("campaign","command")
);
--> statement-breakpoint
CREATE TABLE "images" (
	"campaign" text NOT NULL,
	"id" text NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "images_campaign_id_pk" PRIMARY KEY("campaign","id")
);
--> statement-breakpoint
CREATE TABLE "notes" (
	"campaign" text NOT NULL,
	"hex" integer NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "notes_campaign_hex_pk" PRIMARY KEY("campaign","hex")
);
--> statement-breakpoint
CREATE TABLE "pages" (
	"campaign" text NOT NULL,
	"day" integer NOT NULL,
	"value" text NOT NULL,
	CONSTRAINT "pages_campaign_day_pk" PRIMARY KEY("campaign","day")
);
--> statement-breakpoint
CREATE TABLE "presence" (
	"campaign" text NOT NULL,
	"server" text NOT NULL,
	"logins" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "presence_campaign_server_pk" PRIMARY KEY("campaign","server")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"campaign" text NOT NULL,
	"key" text NOT NULL,
	"value" text NOT NULL,
	CONSTRAINT "records_campaign_key_pk" PRIMARY KEY("campaign","key")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"account" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_owner_accounts_id_fk" FOREIGN KEY ("owner") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "images" ADD CONSTRAINT "images_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pages" ADD CONSTRAINT "pages_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_campaign_campaigns_id_fk" FOREIGN KEY ("campaign") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_account_accounts_id_fk" FOREIGN KEY ("account") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "campaigns_owner_index" ON "campaigns" USING btree ("owner");--> statement-breakpoint
CREATE INDEX "sessions_account_index" ON "sessions" USING btree ("account");