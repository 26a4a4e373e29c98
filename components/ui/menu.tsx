import clsx from 'clsx';
import { Check } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { createContext, use, useRef, useState, type ReactElement, type ReactNode } from 'react';

const ROW = clsx(
  'flex min-h-11 cursor-pointer items-center gap-3 rounded-lg px-3 py-1 outline-none',
  'data-disabled:cursor-default data-disabled:opacity-45 data-highlighted:bg-line [&>svg]:size-[1.15em] [&>svg]:shrink-0',
);

/** An item acts once focus is back on the menu's button, so that a dialog which it opens returns focus there too. */
const AfterClosing = createContext<(act: () => void) => void>(() => {});

/** `trigger` is the button that opens it. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  const [landmark, setLandmark] = useState<Element | null>(null);
  const chosen = useRef<() => void>(null);

  function actOnChoice() {
    if (chosen.current) queueMicrotask(chosen.current);
    chosen.current = null;
  }

  return (
    <DropdownMenu.Root modal={false} onOpenChange={() => setLandmark(document.querySelector('main'))}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={landmark}>
        <DropdownMenu.Content
          align="end"
          onCloseAutoFocus={actOnChoice}
          sideOffset={6}
          collisionPadding={8}
          className="rise z-40 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(22rem,95vw)] min-w-52 overflow-y-auto rounded-xl border border-line bg-raised p-1.5 shadow-2xl outline-none"
        >
          <AfterClosing value={(act) => (chosen.current = act)}>{children}</AfterClosing>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface Wording {
  icon?: ReactNode;
  label: string;
  detail?: string | null;
}

function Words({ icon, label, detail }: Wording) {
  return (
    <>
      {icon}
      <span className="min-w-0 flex-1 leading-tight">
        <span className="font-semibold">{label}</span>
        {detail && <span className="block text-sm break-words text-muted">{detail}</span>}
      </span>
    </>
  );
}

export function MenuItem({ onSelect, disabled, ...wording }: Wording & { onSelect: () => void; disabled?: boolean }) {
  const afterClosing = use(AfterClosing);
  return (
    <DropdownMenu.Item className={ROW} onSelect={() => afterClosing(onSelect)} disabled={disabled}>
      <Words {...wording} />
    </DropdownMenu.Item>
  );
}

interface Choices<Value> {
  options: readonly (Wording & { value: Value })[];
  value: Value;
  onChange: (value: Value) => void;
}

export function MenuChoices<Value extends string>({ options, value, onChange }: Choices<Value>) {
  return (
    <DropdownMenu.RadioGroup value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      {options.map(({ value, ...wording }) => (
        <DropdownMenu.RadioItem key={value} value={value} className={ROW}>
          <Words {...wording} />
          <DropdownMenu.ItemIndicator>
            <Check className="size-4 text-ember" />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

export const MenuRule = () => <DropdownMenu.Separator className="mx-2 my-1 h-px bg-line" />;
