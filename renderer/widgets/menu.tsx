import { Check } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';

/** `trigger` is a Button or an IconButton. */
export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  // Inside its button's landmark, where a screen reader looks for it.
  const landmark = open ? button.current?.closest('main, header, footer') : undefined;
  return (
    <Radix.Root modal={false} open={open} onOpenChange={setOpen}>
      {/* Radix opens on a pointer or a key. A shortcut and a screen reader send a bare click. */}
      <Radix.Trigger asChild ref={button} onClick={({ detail }) => detail === 0 && setOpen(true)}>
        {trigger}
      </Radix.Trigger>
      <Radix.Portal container={landmark}>
        <Radix.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  onSelect(): void;
  /** Makes it one of a set of choices. */
  checked?: boolean;
  end?: ReactNode;
  children: ReactNode;
}

export function MenuItem({ onSelect, checked, end, children }: MenuItemProps): ReactNode {
  const choice = checked !== undefined && { role: 'menuitemradio', 'aria-checked': checked };
  return (
    <Radix.Item className="menu-item" onSelect={onSelect} {...choice}>
      {choice && <Check aria-hidden visibility={checked ? undefined : 'hidden'} />}
      <span className="menu-text">{children}</span>
      {end}
    </Radix.Item>
  );
}
