import { Section } from '@/components/ui/section';
import { NOTICES } from './notices';
import { SiteFrame } from './site-frame';

/** Splitting on it puts the addresses at the odd places. */
const ADDRESS = /(https:[^\s)]*[\w/]|licences\.txt)/;

export function About() {
  return (
    <SiteFrame>
      <div className="mx-auto flex w-full max-w-2xl flex-col gap-8 p-5 py-10 text-[1.0625rem]">
        <div className="flex flex-col gap-3">
          <h1 className="font-serif text-4xl font-semibold">About Hexmarch</h1>
          <p>
            Hexmarch runs overland travel for a fifth-edition table: a dashboard for the GM, a page for each player’s
            phone, and a screen for everyone. It is free software under the MIT licence.
          </p>
          <p>
            Your campaigns stay on the server that you are using now. Nothing is sent anywhere else, and its cookies
            only keep you signed in or in your seat.
          </p>
        </div>
        {Object.entries(NOTICES).map(([title, notices]) => (
          <Section key={title} title={title}>
            {notices.map((notice) => (
              <p key={notice} className="break-words text-muted">
                {notice.split(ADDRESS).map((part, place) =>
                  place % 2 === 0 ? (
                    part
                  ) : (
                    <a key={place} href={part} rel="noreferrer" className="text-text underline">
                      {part}
                    </a>
                  ),
                )}
              </p>
            ))}
          </Section>
        ))}
      </div>
    </SiteFrame>
  );
}
