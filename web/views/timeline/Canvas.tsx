import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { readToken, useTheme } from '../../state/theme';

/** What a drawing function gets. Coordinates are CSS pixels. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  token(name: string): string;
}

interface CanvasProps extends ComponentProps<'canvas'> {
  readonly width: number;
  readonly height: number;
  /** Runs again whenever it is another function, so memoise it. */
  draw(surface: Surface): void;
}

/** Reading a token makes the browser work out styles, which is too slow for every frame. */
const tokens = new Map<string, string>();

/** A canvas that is sharp on dense screens and follows the theme. */
export function Canvas({ width, height, draw, style, ...rest }: CanvasProps): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const density = devicePixelRatio;
  useLayoutEffect(() => {
    const context = ref.current?.getContext('2d');
    if (!context || width <= 0 || height <= 0) return;
    function token(name: string): string {
      if (!tokens.has(theme + name)) tokens.set(theme + name, readToken(name));
      return tokens.get(theme + name)!;
    }
    context.save();
    context.scale(density, density);
    context.clearRect(0, 0, width, height);
    draw({ context, width, height, token });
    context.restore();
  }, [draw, width, height, theme, density]);
  return (
    <canvas
      ref={ref}
      width={Math.round(width * density)}
      height={Math.round(height * density)}
      style={{ display: 'block', width, height, ...style }}
      {...rest}
    />
  );
}
