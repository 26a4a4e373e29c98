ALTER TABLE "notes" ADD COLUMN "map" text DEFAULT 'first' NOT NULL;--> statement-breakpoint
ALTER TABLE "notes" DROP CONSTRAINT "notes_campaign_hex_pk";--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_campaign_map_hex_pk" PRIMARY KEY("campaign","map","hex");
