import type { Language } from '@quaestio/contracts';

/** One language's words for "What does this program print?". Case and accents do not matter. */
export interface ProgramWords {
  /** A question needs one of these. */
  asking: string;
  /** It needs one of these too. */
  output: string;
  /** The only other words that it may have. None of them may change what is asked. */
  neutral: string;
  /** Whole options, parted by `|`, that say only that the program fails. */
  failure: string;
  /** An option with one of these speaks of the output's layout, or of the other options. */
  remarks: string;
  /** `{0}` is the runtime's version. */
  messages: { read: string; printed: string; raised: string; repeated: string; matched: string };
}

export const PROGRAM_WORDS: Record<Language, ProgramWords> = {
  pt: {
    asking: 'qual que assinale marque indique informe determine escreva',
    output: `saida imprime imprimira impresso impressa impressos exibe exibira exibido exibida
      exibidos mostra mostrara mostrado mostrada mostrados escreve escrito resultado`,
    neutral: `o a os as um uma e sera serao vai ser de do da no na em pelo pela por ao apos com se
      este esse deste desse neste nesse ele dele sua seu seguinte seguir abaixo acima dado
      apresentado codigo programa trecho script bloco fragmento linguagem considere analise observe
      quando for executar executarmos executado execucao rodar final tela console terminal padrao
      valor valores produz produzida produzido gerada gerado alternativa opcao correta corretamente
      apresenta corresponde`,
    failure: 'erro|um erro|ocorre um erro|da erro|gera um erro|erro de execucao|uma excecao',
    remarks: 'linha linhas separados nenhuma nenhum anteriores nda outra',
    messages: {
      read: 'A questão pede a saída do programa.',
      printed: 'Executado em {0}, o programa imprimiu:',
      raised: 'Executado em {0}, o programa terminou com um erro:',
      repeated: 'Uma segunda execução deu o mesmo resultado.',
      matched: 'Só uma alternativa corresponde ao resultado.',
    },
  },
  es: {
    asking: 'cual que indique indica senale marque seleccione determine escriba',
    output: `salida imprime imprimira impreso muestra mostrara mostrado escribe escrito resultado`,
    neutral: `el la lo los un una es sera se va a de del en por al tras con si este ese su siguiente
      continuacion abajo arriba anterior dado codigo programa fragmento script bloque lenguaje
      considere considera analice observe cuando ejecutar ejecutarlo ejecutarse ejecuta ejecutamos
      ejecucion final pantalla consola terminal estandar valor valores produce producida genera
      obtiene opcion correcta corresponde`,
    failure: 'error|un error|da error|da un error|se produce un error|una excepcion',
    remarks: 'linea lineas separados ninguna ninguno anteriores otra',
    messages: {
      read: 'La pregunta pide la salida del programa.',
      printed: 'Ejecutado en {0}, el programa imprimió:',
      raised: 'Ejecutado en {0}, el programa terminó con un error:',
      repeated: 'Una segunda ejecución dio el mismo resultado.',
      matched: 'Solo una opción corresponde al resultado.',
    },
  },
  en: {
    asking: 'what which predict give write choose select determine',
    output: `output outputs print prints printed display displays displayed log logs logged shown
      result`,
    neutral: `the a an is s are will would be does do get gets of in on to by from for when after if
      we you this that it its following below above given code program snippet script block piece
      fragment segment language written consider run runs running execute executed executes
      executing execution out screen console terminal standard value values produce produces
      produced option correct`,
    failure: 'error|an error|an error occurs|runtime error|it raises an error|an exception',
    remarks: 'line lines newline separate above these other mentioned',
    messages: {
      read: "The question asks for the program's output.",
      printed: 'Run on {0}, the program printed:',
      raised: 'Run on {0}, the program ended with an error:',
      repeated: 'A second run gave the same result.',
      matched: 'Exactly one option matches the result.',
    },
  },
};
